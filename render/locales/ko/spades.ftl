spades-title = 스페이드
spades-drawn-hand-of = { $count }판 중 { $number }판째
spades-drawn-no-bid = 비드 전
spades-drawn-taken = 획득 { $taken }/{ $bid }
spades-drawn-on-nil = { $taken ->
     [0] 닐
    *[other] 닐, 획득 { $taken }
    }
spades-drawn-bid = { $bid ->
     [0] 닐 비드
    *[other] { $bid } 비드
    }
spades-drawn-nil = 닐
spades-drawn-score = 점수
spades-drawn-tricks = 트릭
spades-drawn-bags = 백
spades-drawn-total = 비드 합계
spades-drawn-trumps = 으뜸패
spades-drawn-unbroken = 아직 먼저 못 내요
spades-drawn-broken = 먼저 낼 수 있어요

spades-drawn-all-made = 두 팀 모두 비드 성공
spades-drawn-one-missed = 한 팀이 비드 실패
spades-drawn-both-missed = 두 팀 모두 비드 실패
spades-sum-before = 이전 점수
spades-sum-contract = 비드 { $bid }, 획득 { $taken }
spades-sum-nil = 닐 성공({ $name })
spades-sum-nil-failed = 닐 실패({ $name })
spades-sum-bags = 백 { $new }개, 누적 { $total }개
spades-sum-extra = 초과 트릭
spades-sum-penalty = 백 { $paid }개 벌점, { $left }개 남음
