crazy-eights-title = 크레이지 에이트
crazy-eights-drawn-single-hand = 단판
crazy-eights-drawn-played = { $drawn ->
     [0] { $card } 냄
    *[other] { $drawn }장 뽑고 { $card } 냄
    }
crazy-eights-drawn-reversed = { $card } 방향 전환
crazy-eights-drawn-called = { crazy-eights-drawn-suit } 선언
crazy-eights-drawn-skipped = 한 번 쉼
crazy-eights-drawn-last-card = 마지막 카드!
crazy-eights-drawn-next = 다음
crazy-eights-drawn-swap = 교환!
crazy-eights-drawn-swapped = { $name } 님과 교환
crazy-eights-drawn-forgot = 안 외쳤다!
crazy-eights-drawn-big-stack = 아야!
crazy-eights-drawn-blocked = 막힘: 아무도 못 내요
crazy-eights-drawn-went-out = { $name } 님이 다 냈어요
crazy-eights-drawn-out = 끝!
crazy-eights-drawn-suit = { $suit ->
     [clubs] 클로버
     [diamonds] 다이아
     [hearts] 하트
    *[spades] 스페이드
    }
