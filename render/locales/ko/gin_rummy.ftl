## Gin Rummy

gin-rummy-title = 진 러미
gin-rummy-drawn-single-hand = 단판
gin-rummy-drawn-drew = 뽑음
gin-rummy-drawn-took = { $card } 가져옴
gin-rummy-drawn-discarded = { $card } 버림
gin-rummy-drawn-deadwood = 데드우드
gin-rummy-drawn-after = 버리면 { $deadwood }
gin-rummy-drawn-limit = 노크 한도 { $limit }
gin-rummy-drawn-knocked = { $name } 노크
gin-rummy-drawn-went-gin = { $name } 진!
gin-rummy-drawn-was-undercut = { $name } 언더컷!
gin-rummy-drawn-no-score = 더미가 떨어졌어요
gin-rummy-drawn-knock = 노크
gin-rummy-drawn-gin = 진
gin-rummy-drawn-undercut = 언더컷
gin-rummy-drawn-laid-off = 붙임
