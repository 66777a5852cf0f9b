old-maid-title = 도둑잡기
old-maid-drawn-goal = { $count ->
     [1] 도둑을 피하세요
    *[other] 도둑 { $count }번이면 종료
    }
old-maid-drawn-safe = 탈출!
old-maid-drawn-you-offer = 내가 내민 패
old-maid-drawn-offers = { $name } 님의 패
old-maid-drawn-took = { $name }에게서 뽑음
old-maid-drawn-took-card = { $card } 뽑음
old-maid-drawn-paired = { $card } 짝 완성
old-maid-drawn-loser = 도둑은 { $name } 님!
old-maid-drawn-took-yours = 내 { $card } 뽑아 감
old-maid-drawn-paired-yours = 내 { $card } 뽑아 짝 완성
