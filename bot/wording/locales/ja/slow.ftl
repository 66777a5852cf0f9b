slow-button = のんびり対戦
slow-lobby = のんびり対戦：手が空いたときに進めればOK。番が来たらお知らせします。
slow-notice = { $player }、「{ $game }」であなたの番です。期限は{ $date }（{ $when }）です。
slow-deadline = この番の期限は{ $when }です。
slow-moved = のんびり対戦は専用スレッドで遊びます。テーブルを<#{ $channel }>に移しました。

quiet-hours = **おやすみ時間：** { $start }〜{ $end }
quiet-zone = **タイムゾーン：** { $zone }
quiet-about = この時間帯は、のんびり対戦の通知も持ち時間も止まります。
quiet-needs-zone = まだ有効ではありません。**{ quiet-form-time_zone }**で地域を設定してください。
quiet-clear = おやすみ時間なし
quiet-form-quiet_hours = おやすみ時間
    .hint = 例：22-8、22時から7時
quiet-form-time_zone = タイムゾーン
    .hint = 近くの大都市（例：東京）
refusal-quiet-unreadable = 始まりと終わりを`22-8`や`22時から7時半`のように入力してください。やめるなら`オフ`です。
refusal-quiet-too-long = おやすみ時間は1日{ $limit }時間までです。`22-8`や`23時から7時`のようにどうぞ。

command-games = 参加中のロビー、ゲーム、大会を、自分の番のものから表示する
games-heading = 参加中のゲーム
games-none = ここで参加中のロビーやゲームはありません。`/play`で開けます。
games-state =
    .yours = **あなたの番**
    .invited = **招待されています**
    .covered = AIが代打中
    .lobby = ロビーで待機中
    .theirs = ほかの人の番
    .put-away = 中断中
games-ends = 期限は{ $when }
games-back = 戻る
games-more = もっと見る

rating-changes = レート：{ $changes }
rating-change = { $name } { $rating }（{ $change }）
share-button = シェア
share-by = <@{ $user }>がシェア
share-done = チャンネルにシェアしました。
share-failed = ここに投稿できませんでした。少し待ってもう一度どうぞ。
