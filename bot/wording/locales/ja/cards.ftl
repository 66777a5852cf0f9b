Who = { $who ->
     [you] あなた
    *[other] { $who }
    }
whom = { $whom ->
     [you] あなた
    *[other] { $whom }
    }

list-comma = 、
list-semicolon = ／
# Each deed ends in the plain past, which a comma cannot follow.
list-deeds = 。

suit = { $suit ->
     [clubs] クラブ
     [diamonds] ダイヤ
     [hearts] ハート
    *[spades] スペード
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
     [jack] J
     [queen] Q
     [king] K
    *[ace] A
    }
ranks = { rank }
a-rank = { rank }
card = { suit }の{ rank }
    .definite = { suit }の{ rank }

picture-letter = 文字の{ $letter }
picture-number = 数字の{ $number }
picture =
    .old-maid = ババ
    .dog = イヌ
    .cat = ネコ
    .mouse = ネズミ
    .rabbit = ウサギ
    .fox = キツネ
    .panda = パンダ
    .koala = コアラ
    .tiger = トラ
    .lion = ライオン
    .cow = ウシ
    .pig = ブタ
    .frog = カエル
    .monkey = サル
    .chicken = ニワトリ
    .penguin = ペンギン
    .owl = フクロウ
    .elephant = ゾウ
    .giraffe = キリン
    .zebra = シマウマ
    .turtle = カメ
    .snake = ヘビ
    .octopus = タコ
    .crab = カニ
    .whale = クジラ
    .butterfly = チョウ
    .bee = ハチ
    .car = 車
    .taxi = タクシー
    .bus = バス
    .police-car = パトカー
    .ambulance = 救急車
    .fire-engine = 消防車
    .truck = トラック
    .tractor = トラクター
    .racing-car = レーシングカー
    .motorcycle = バイク
    .moped = スクーター
    .bicycle = 自転車
    .scooter = キックボード
    .skateboard = スケボー
    .steam-train = 蒸気機関車
    .bullet-train = 新幹線
    .tram = 路面電車
    .cable-car = ロープウェイ
    .airplane = 飛行機
    .helicopter = ヘリコプター
    .rocket = ロケット
    .flying-saucer = 空飛ぶ円盤
    .sailboat = ヨット
    .speedboat = モーターボート
    .ship = 船
    .canoe = カヌー
    .sofa = ソファ
    .bed = ベッド
    .chair = いす
    .door = ドア
    .window = 窓
    .bathtub = お風呂
    .toilet = トイレ
    .shower = シャワー
    .broom = ほうき
    .basket = かご
    .soap = せっけん
    .toothbrush = 歯ブラシ
    .paper-roll = ロール紙
    .bucket = バケツ
    .light-bulb = 電球
    .candle = ろうそく
    .key = 鍵
    .alarm-clock = 目覚まし時計
    .television = テレビ
    .telephone = 電話
    .teapot = ティーポット
    .frying-pan = フライパン
    .scissors = ハサミ
    .hammer = ハンマー
    .houseplant = 鉢植え
    .wastebasket = ゴミ箱
    .piano = ピアノ
    .guitar = ギター
    .violin = バイオリン
    .trumpet = トランペット
    .saxophone = サックス
    .drum = ドラム
    .conga = コンガ
    .accordion = アコーディオン
    .banjo = バンジョー
    .maracas = マラカス
    .flute = フルート
    .harp = ハープ
    .horn = ホルン
    .bell = ベル
    .microphone = マイク
    .headphones = ヘッドホン
    .radio = ラジオ
    .speaker = スピーカー
    .disc = ディスク
    .treble-clef = ト音記号
    .note = 音符
    .mixer = ミキサー
    .disco-ball = ミラーボール
    .dancer = ダンサー
    .ballet-shoes = トウシューズ
    .megaphone = メガホン
