table-you-are-next = 다음은 내 차례예요.
