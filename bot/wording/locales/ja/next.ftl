table-you-are-next = 次はあなたです。
