full-table = 抱歉，这桌的{ $count }个座位都坐满了。
full-watch = 欢迎留下来观战。
full-night = 办一场牌友赛就能分几桌，人人都有座位。
full-night-outside-thread = 办一场牌友赛，人人都有座位：请在子区外用`/night`。
full-another-table = 可以用`/play`另开一桌。
full-button-night = 办牌友赛
