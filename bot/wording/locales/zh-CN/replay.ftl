replay-heading = { $game }回放
replay-hand = 第{ $number }/{ $last }局
replay-move = 第{ $number }/{ $last }步
replay-deal = 发牌
replay-holds = { $name }的手牌：{ $cards }。
replay-film-alt = { $game }的动画，明牌播放到结束。

replay-back = 上一步
replay-next = 下一步
replay-end-of-hand = 本局结尾
replay-end-of-game = 全场结尾
replay-previous-hand = 上一局
replay-film-of-hand = 最后一局GIF
replay-film-of-game = 全场GIF
replay-pick-move = 跳到某一步
replay-pick-hand = 跳到某一局

record-about = 这个文件包含游戏的随机种子和每一步，不含任何人的名字。它的校验码`{ $fingerprint }`，就是从首次发牌起**{ button-rules }**里显示的那个。
record-how-to-check = 装有Card Night的人都可以验证：`cardnight verify { $file }`
