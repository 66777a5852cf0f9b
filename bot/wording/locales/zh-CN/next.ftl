table-you-are-next = 下一个是你。
