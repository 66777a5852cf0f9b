typed-seconds = 秒, 秒間, びょう
typed-minutes = 分, 分間, ふん, ぷん
typed-hours = 時間, じかん
typed-days = 日, 日間, にち
typed-not-set = なし, 無し, オフ, 未設定

allowed-time = { $low }〜{ $high }の時間
allowed-or-unset = { $allowed }か「{ value-not-set }」

refusal-no-unit = 「{ $typed }」が時間・分・秒のどれかわかりません。「{ $example }」のように単位を付けてください。
refusal-unclear-number = 「{ $typed }」の記号が桁区切りか小数点かわかりません。整数を数字だけで入力してください。
