## Euchre

euchre-title = 유커
euchre-drawn-single-hand = 한 판 승부
euchre-drawn-dealer = 딜러
euchre-drawn-maker = 선언
euchre-drawn-alone = 단독
euchre-drawn-out = 휴식
euchre-drawn-upcard = 공개 카드
euchre-drawn-taken = 가져감
euchre-drawn-left = 덮음
euchre-drawn-trumps = 으뜸패
euchre-drawn-best = 선언 시 최강 카드
euchre-drawn-choices = 고를 수 있는 무늬
euchre-drawn-you-sit-out = 이번 판은 쉬어요
euchre-drawn-tricks = { $count }트릭
euchre-drawn-passed = 패스
euchre-drawn-called = { $suit ->
     [clubs] 클로버
     [diamonds] 다이아
     [hearts] 하트
    *[spades] 스페이드
    } 선언
euchre-drawn-took-up = { $card } 가져감
euchre-drawn-all-passed = 모두 패스
euchre-drawn-before = 이전 점수
euchre-drawn-made = 선언 성공
euchre-drawn-march = 다섯 트릭 전부!
euchre-drawn-lone-march = 단독으로 전부!
euchre-drawn-euchred = 유커!
