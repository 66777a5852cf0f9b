command-night = カード大会を開く。2〜100人で短いゲームを重ねて表彰台を目指す
    .game = 毎回遊ぶゲーム。省略すると回ごとに変わる
    .rounds = 何回戦まで遊ぶか。標準は3
    .starts = 開始日時。例：20:00、金曜20時、2時間後。省略するとスタートを押したとき
    .weekly = 毎週同じ時間に開催する

night-title = カード大会
night-thread-name = カード大会 · テーブル{ $number }
night-event = <#{ $channel }>の募集メッセージで「{ button-join }」を押すと参加できます。

night-button-place = 自分の順位
night-button-reminder = 通知オン／オフ
night-button-skip = 休憩をスキップ
night-button-remove = 参加者を外す
night-button-call-off = 中止する
night-button-this-week = 今週だけ
night-button-every-week = 毎週すべて
night-button-again = もう一度開催
night-button-open = 大会へ

night-many-games = 毎回ちがうゲーム
night-rounds = 全{ $count }回戦
night-weekly = 毎週開催
night-starts-at = { $time }（{ $soon }）に開始。**{ button-join }**でエントリーできます。
night-starts-by-hand = **{ button-join }**でエントリー。全員そろったら<@{ $organiser }>が**{ button-start }**を押します。
night-anyone-starts = 主催者が不在でも、{ $soon }には参加者なら誰でも開始できます。
night-organiser = 主催者：<@{ $organiser }>
night-signed-up = { $count }人がエントリー
night-more = ほか{ $count }人
night-reminder = カード大会の開始は{ $soon }です。

night-round = { $number }回戦（全{ $of }回）：{ $game }
night-setting-up = テーブルを準備中…
night-your-table = { $people }、こちらのテーブルへどうぞ。
night-time-limit = 時間切れは{ $soon }です。
night-break = **ひと休み。** { $number }回戦（全{ $of }回）の開始は{ $soon }です。
night-points = 各テーブルの1位は{ $first }点、最下位は{ $last }点。同点なら強い相手と当たった人が上位です。
night-rank = { $points ->
     [0] { $name }は0点。
    *[other] { $place }位：{ $name }、{ $points }点。
    }
night-your-place = { $points ->
     [0] あなたは0点です。
    *[other] あなたは{ $points }点で、{ $of }人中{ $place }位です。
    }
night-no-place = この大会の順位表にあなたはいません。

night-won = { $count ->
     [1] { $names }が優勝！
    *[other] { $names }が同時優勝！
    }
night-no-winner = 誰もプレイしなかったので、優勝者はいません。
night-called-off = この大会は中止になりました。
night-too-few = 2人以上集まらなかったので、大会は始まりませんでした。
night-missed = ごめんなさい、開始時刻にBotがオフラインでした。
night-no-threads = テーブル用のスレッドを作れず、大会を中止しました。
night-next-week = 次回は{ $time }です。
night-weekly-stopped = 数週間誰も来なかったので、定期開催を終了します。

night-opened = 募集を始めました。あなたはエントリー済みです。
night-opened-for = { $time }の大会の募集を始めました。あなたはエントリー済みです。
night-weekly-in-utc = `/settings`でタイムゾーンが未設定なので、UTC基準で繰り返します。
night-joined-other = ここではもう大会が開かれていて、あなたもエントリーしています：{ $url }
night-joined-late = 次の回から参加できます。
night-will-remind = { $is_on ->
     [yes] エントリーしました。開始前に1回お知らせします。**{ night-button-reminder }**で止められます。
    *[no] エントリーはそのままで、通知だけ止めました。
    }
night-left = 大会を抜けました。点数は残ります。**{ button-join }**で戻れます。
night-remove-whom = 誰を外しますか？順位表から消え、この大会には戻れなくなります。
night-removed = <@{ $user }>を大会から外しました。
night-call-off-question = 大会を中止しますか？ゲームは止まり、優勝者なしになります。

settings-section-nights = 大会
night-settings-zone = `/night`の時刻は、タイムゾーン**{ $zone }**で扱います。
night-settings-no-zone = タイムゾーンが未設定です。`/night`で`20:00`のように時刻を指定するには必要です。
night-settings-type-zone = タイムゾーン
night-zone-hint = 例：東京、ニューヨーク、UTC+9
night-settings-who = { $is_on ->
     [yes] 大会を開けるのは、モデレーターと運営ロール（**{ settings-section-people }**で設定）だけです。
    *[no] 誰でも大会を開けます。
    }
night-settings-holders = { $is_on ->
     [yes] 運営のみ：オン
    *[no] 運営のみ：オフ
    }
stats-nights-won = 🏆 大会優勝：{ $count }回

refusal-night-over = その大会は終わりました。`/night`でまた開けます。
refusal-night-here = このチャンネルには同じ時間の大会がもうあります：{ $url }
refusal-night-needs-threads = テーブルごとにスレッドが必要ですが、ここでは作れません。テキストチャンネルで`/night`をどうぞ。
refusal-night-rounds = 大会は1〜{ $limit }回戦で指定してください。
refusal-nights-by-organisers = このサーバーで大会を開けるのは運営とモデレーターだけです。テーブルなら`/play`で開けます。
refusal-too-many-nights = このサーバーではもう{ $limit }件の大会が予定されています。どれかが終わるか中止されるまでお待ちください。
refusal-too-many-own-nights = もう{ $limit }件の大会を予定しています。先にどれかを中止してください。
refusal-night-organiser-only = 主催者の<@{ $organiser }>かモデレーターだけができます。
refusal-night-too-few = 大会には2人以上必要です。誰かが**{ button-join }**を押すのを待ちましょう。
refusal-night-full = この大会は定員の{ $limit }人に達しました。`/play`で自分のテーブルを開けます。
refusal-night-last-round = もう最終戦が始まっています。終了後に**{ night-button-again }**を押せます。
refusal-night-already-in = もうエントリー済みです。
refusal-night-not-in = この大会には未エントリーです。**{ button-join }**でエントリーできます。
refusal-night-removed = この大会から外されたため、再参加はできません。
refusal-night-not-them = <@{ $user }>はこの大会にいません。参加者から選んでください。
refusal-night-remove-self = 自分がやめるときは**{ button-leave }**を押してください。
refusal-weekly-needs-time = 毎週の開催には日時が必要です。`starts`に`金曜20時`のように入力してください。
refusal-time-unreadable = 日時を読み取れません。`20:00`、`金曜20時`、`2時間後`のようにどうぞ。
refusal-time-which-hour = 午前か午後かわかりません。`午後8時`や`20:00`のように入力してください。
refusal-time-which-date = 月と日の順番がわかりません。`2月1日 20:00`のように入力してください。
refusal-time-no-hour = 時刻がありません。`金曜20時`のように入力してください。
refusal-time-no-zone = サーバーのタイムゾーンが未設定で、時刻を決められません。管理者が`/settings`の**{ settings-section-nights }**で設定できます。それまでは`2時間後`や`20:00 JST`のようにどうぞ。
refusal-time-skipped = 夏時間への切り替えで、その時刻は存在しません。別の時刻を選んでください。
refusal-time-twice = 夏時間の終了で、その時刻は2回あります。別の時刻を選んでください。
refusal-time-past = その時刻はもう過ぎています。あとの時刻にするか、すぐ遊ぶなら`starts`を省いてください。
refusal-time-too-far = { $days }日より先は指定できません。もっと近い日時を選んでください。
refusal-unknown-zone = そのタイムゾーンはわかりません。近くの大都市か、`{ $example }`のような名前でどうぞ。
