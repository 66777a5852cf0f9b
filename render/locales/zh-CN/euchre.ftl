## Euchre

euchre-title = 尤克牌
euchre-drawn-single-hand = 只打一局
euchre-drawn-dealer = 庄家
euchre-drawn-maker = 叫主
euchre-drawn-alone = 单打
euchre-drawn-out = 轮空
euchre-drawn-upcard = 亮牌
euchre-drawn-taken = 已拿起
euchre-drawn-left = 已盖掉
euchre-drawn-trumps = 主牌
euchre-drawn-best = 叫主后最大的牌
euchre-drawn-choices = 可叫的花色
euchre-drawn-you-sit-out = 这局你轮空
euchre-drawn-tricks = { $count }墩
euchre-drawn-passed = 过
euchre-drawn-called = 叫{ $suit ->
     [clubs] 梅花
     [diamonds] 方块
     [hearts] 红桃
    *[spades] 黑桃
    }
euchre-drawn-took-up = 拿起 { $card }
euchre-drawn-all-passed = 大家都过
euchre-drawn-before = 之前得分
euchre-drawn-made = 叫主成功
euchre-drawn-march = 五墩全拿！
euchre-drawn-lone-march = 单打全拿！
euchre-drawn-euchred = 攻方被尤克！
