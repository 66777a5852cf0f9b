Who = { $who ->
     [you] 你
    *[other] { $who }
    }
whom = { $whom ->
     [you] 你
    *[other] { $whom }
    }

list-comma = 、
list-semicolon = ；
# Between the deeds of one sentence, since 和 joins only nouns.
list-deeds = ，

suit = { $suit ->
     [clubs] 梅花
     [diamonds] 方块
     [hearts] 红桃
    *[spades] 黑桃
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
card = { suit }{ rank }
    .definite = { suit }{ rank }

picture-letter = 字母{ $letter }
picture-number = 数字{ $number }
picture =
    .old-maid = 鬼牌
    .dog = 狗
    .cat = 猫
    .mouse = 老鼠
    .rabbit = 兔子
    .fox = 狐狸
    .panda = 熊猫
    .koala = 考拉
    .tiger = 老虎
    .lion = 狮子
    .cow = 奶牛
    .pig = 猪
    .frog = 青蛙
    .monkey = 猴子
    .chicken = 鸡
    .penguin = 企鹅
    .owl = 猫头鹰
    .elephant = 大象
    .giraffe = 长颈鹿
    .zebra = 斑马
    .turtle = 乌龟
    .snake = 蛇
    .octopus = 章鱼
    .crab = 螃蟹
    .whale = 鲸鱼
    .butterfly = 蝴蝶
    .bee = 蜜蜂
    .car = 小汽车
    .taxi = 出租车
    .bus = 公交车
    .police-car = 警车
    .ambulance = 救护车
    .fire-engine = 消防车
    .truck = 卡车
    .tractor = 拖拉机
    .racing-car = 赛车
    .motorcycle = 摩托车
    .moped = 小电驴
    .bicycle = 自行车
    .scooter = 滑板车
    .skateboard = 滑板
    .steam-train = 蒸汽火车
    .bullet-train = 高铁
    .tram = 有轨电车
    .cable-car = 缆车
    .airplane = 飞机
    .helicopter = 直升机
    .rocket = 火箭
    .flying-saucer = 飞碟
    .sailboat = 帆船
    .speedboat = 快艇
    .ship = 轮船
    .canoe = 独木舟
    .sofa = 沙发
    .bed = 床
    .chair = 椅子
    .door = 门
    .window = 窗户
    .bathtub = 浴缸
    .toilet = 马桶
    .shower = 花洒
    .broom = 扫帚
    .basket = 篮子
    .soap = 肥皂
    .toothbrush = 牙刷
    .paper-roll = 卷纸
    .bucket = 水桶
    .light-bulb = 灯泡
    .candle = 蜡烛
    .key = 钥匙
    .alarm-clock = 闹钟
    .television = 电视
    .telephone = 电话
    .teapot = 茶壶
    .frying-pan = 平底锅
    .scissors = 剪刀
    .hammer = 锤子
    .houseplant = 盆栽
    .wastebasket = 垃圾桶
    .piano = 钢琴
    .guitar = 吉他
    .violin = 小提琴
    .trumpet = 小号
    .saxophone = 萨克斯
    .drum = 鼓
    .conga = 康加鼓
    .accordion = 手风琴
    .banjo = 班卓琴
    .maracas = 沙锤
    .flute = 笛子
    .harp = 竖琴
    .horn = 号角
    .bell = 铃铛
    .microphone = 麦克风
    .headphones = 耳机
    .radio = 收音机
    .speaker = 音箱
    .disc = 光盘
    .treble-clef = 高音谱号
    .note = 音符
    .mixer = 调音台
    .disco-ball = 迪斯科球
    .dancer = 舞者
    .ballet-shoes = 芭蕾舞鞋
    .megaphone = 扩音器
