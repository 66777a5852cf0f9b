### A particle depends on the last sound before it, so none follows a value directly:
### a name takes 님 first, a card takes 카드, and a button takes 버튼.

Who = { $who ->
     [you] 나
    *[other] { $who } 님
    }
Who-subject = { $who ->
     [you] 내가
    *[other] { $who } 님이
    }
Whose = { $who ->
     [you] 내
    *[other] { $who } 님의
    }
whom = { $whom ->
     [you] 나
    *[other] { $whom } 님
    }
whom-subject = { $whom ->
     [you] 내가
    *[other] { $whom } 님이
    }

list-comma = { ", " }
list-semicolon = { " / " }
# Each deed is a past stem, such as 냈. This follows all but the last, and the sentence adds 어요.
list-deeds = { "고 " }

suit = { $suit ->
     [clubs] 클로버
     [diamonds] 다이아
     [hearts] 하트
    *[spades] 스페이드
    }
rank = { $rank ->
     [two] 2
     [three] 3
     [four] 4
     [five] 5
     [six] 6
     [seven] 7
     [eight] 8
     [nine] 9
     [ten] 10
     [jack] 잭
     [queen] 퀸
     [king] 킹
    *[ace] 에이스
    }
ranks = { rank }
a-rank = { rank }
card = { suit } { rank }
    .definite = { suit } { rank }

picture-letter = 알파벳 { $letter }
picture-number = 숫자 { $number }
picture =
    .old-maid = 도둑
    .dog = 강아지
    .cat = 고양이
    .mouse = 생쥐
    .rabbit = 토끼
    .fox = 여우
    .panda = 판다
    .koala = 코알라
    .tiger = 호랑이
    .lion = 사자
    .cow = 소
    .pig = 돼지
    .frog = 개구리
    .monkey = 원숭이
    .chicken = 닭
    .penguin = 펭귄
    .owl = 부엉이
    .elephant = 코끼리
    .giraffe = 기린
    .zebra = 얼룩말
    .turtle = 거북이
    .snake = 뱀
    .octopus = 문어
    .crab = 게
    .whale = 고래
    .butterfly = 나비
    .bee = 꿀벌
    .car = 자동차
    .taxi = 택시
    .bus = 버스
    .police-car = 경찰차
    .ambulance = 구급차
    .fire-engine = 소방차
    .truck = 트럭
    .tractor = 트랙터
    .racing-car = 경주차
    .motorcycle = 오토바이
    .moped = 스쿠터
    .bicycle = 자전거
    .scooter = 킥보드
    .skateboard = 스케이트보드
    .steam-train = 증기 기관차
    .bullet-train = 고속 열차
    .tram = 트램
    .cable-car = 케이블카
    .airplane = 비행기
    .helicopter = 헬리콥터
    .rocket = 로켓
    .flying-saucer = 비행접시
    .sailboat = 돛단배
    .speedboat = 모터보트
    .ship = 여객선
    .canoe = 카누
    .sofa = 소파
    .bed = 침대
    .chair = 의자
    .door = 문
    .window = 창문
    .bathtub = 욕조
    .toilet = 변기
    .shower = 샤워기
    .broom = 빗자루
    .basket = 바구니
    .soap = 비누
    .toothbrush = 칫솔
    .paper-roll = 휴지
    .bucket = 양동이
    .light-bulb = 전구
    .candle = 양초
    .key = 열쇠
    .alarm-clock = 알람 시계
    .television = 텔레비전
    .telephone = 전화기
    .teapot = 찻주전자
    .frying-pan = 프라이팬
    .scissors = 가위
    .hammer = 망치
    .houseplant = 화분
    .wastebasket = 쓰레기통
    .piano = 피아노
    .guitar = 기타
    .violin = 바이올린
    .trumpet = 트럼펫
    .saxophone = 색소폰
    .drum = 드럼
    .conga = 콩가
    .accordion = 아코디언
    .banjo = 밴조
    .maracas = 마라카스
    .flute = 플루트
    .harp = 하프
    .horn = 호른
    .bell = 종
    .microphone = 마이크
    .headphones = 헤드폰
    .radio = 라디오
    .speaker = 스피커
    .disc = 음반
    .treble-clef = 높은음자리표
    .note = 음표
    .mixer = 믹서
    .disco-ball = 미러볼
    .dancer = 댄서
    .ballet-shoes = 발레 슈즈
    .megaphone = 확성기
