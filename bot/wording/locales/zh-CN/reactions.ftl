reaction-clap = 鼓掌
    .told = { Who }鼓起了掌。
reaction-laugh = 大笑
    .told = { Who }哈哈大笑。
reaction-gasp = 吃惊
    .told = { Who }大吃一惊。
reaction-groan = 叹气
    .told = { Who }叹了口气。
