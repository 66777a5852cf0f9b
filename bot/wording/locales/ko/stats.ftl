stats-level = { $level ->
     [easy] 초보
     [medium] 중수
    *[hard] 고수
    }
stats-games = { $played }전
stats-record = { stats-games } { $won }승

stats-heading = { $name } 님의 전적
stats-of-dm = 서버 순위에 들어가지 않는 게임. 서버 전적은 따로 있어요
stats-of-server = 이 서버에서 한 게임
stats-none-of-yours = 아직 여기 전적이 없어요. `/play` 명령어로 한 게임 마치고 다시 보세요.
stats-none-of-theirs = { $name } 님은 여기에 보여 줄 전적이 없어요.
stats-only-your-own = 여기서는 내 전적만 볼 수 있어요. 다른 사람의 전적은 Card Night가 있는 서버에서 보세요.
stats-lately = **최근:** { $outcomes }.
stats-outcome-won = 승
stats-outcome-lost = 패
stats-outcome-drawn = 무
stats-never-met = { $name } 님과는 아직 여기서 겨룬 적이 없어요.
stats-head-to-head = { $neither ->
     [0] **상대 전적:** { stats-games } 중 내가 { $won }승, { $name } 님이 { $lost }승.
    *[other] **상대 전적:** { stats-games } 중 내가 { $won }승, { $name } 님이 { $lost }승, 그 외 { $neither }번.
    }

stats-column =
    .game = 게임
    .played = 횟수
    .won = 승리
    .streak = 연승
    .best = 최고
    .rating = 레이팅
stats-tile-all = 전체 승리
stats-tile-level = { stats-level } 상대 승리
stats-tile-wins = { $played }전 { $won }승

stats-game = { $game }: { stats-record }, 현재 { $streak }연승, 최고 { $best }연승.
stats-game-rated = { $game }: { stats-record }, 현재 { $streak }연승, 최고 { $best }연승, 레이팅 { $rating }.
stats-against = { stats-level } 상대: { stats-record }.
stats-in-all = 전체: { stats-record }.

leaderboard-heading = { $game } 순위표
leaderboard-by-rating = 레이팅순: 강한 상대를 이길수록 많이 올라요
leaderboard-by-wins = 순전히 운이라서 승수순이에요
leaderboard-reader = { $name } (나)
leaderboard-empty = 아직 아무도 없어요. `/play` 명령어로 한 게임 마치고 첫 주인공이 돼 보세요.
leaderboard-hidden = 모든 순위표에서 빠져 있고, 내 전적은 나만 볼 수 있어요.
leaderboard-pick-game = 게임 고르기
leaderboard-hide-me = 순위표에서 빠지기
leaderboard-show-me = 순위표에 다시 오르기
