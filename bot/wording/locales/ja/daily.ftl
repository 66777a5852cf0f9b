command-daily = デイリー対戦で遊ぶ。みんな同じ配札の短い1ゲーム

daily-heading = デイリー対戦：{ $game }
daily-invitation = カードも相手もみんな同じ。挑戦は1回だけで、プレイはあなたにしか見えません。
daily-under-way = ゲームの途中です。**{ daily-button-play }**で続けられます。
daily-tried = 今日はもう挑戦済みです。
daily-no-result = このゲームは結果なしで終わりました。
daily-next = 次の対戦は<t:{ $at }:R>

daily-button-play = 遊ぶ
daily-button-share = シェア
daily-button-today = 今日の対戦
daily-button-winner = 1位のリプレイ
daily-button-own = 自分のリプレイ

daily-ahead = { $score }差で勝ち
daily-behind = { $score }差で負け
daily-level = 引き分け
daily-place = { $count }人中{ $place }位
daily-hard = つよいAIが同じ席なら：{ $result }
daily-streak = { $count }日連続
daily-unlisted = ランキング非掲載なので、順位はほかの人に見えません。
daily-shared-by = <@{ $user }>が「{ $game }」のデイリー対戦に挑戦しました。

daily-nobody-yet = まだ誰も終えていません。
daily-finished = { $count }人がプレイ済み
daily-line = `{ $place }` { $name } · { $result }
daily-ranking = 最上位の相手につけた差で順位が決まります。同じ差なら同順位です。
daily-yesterday = 昨日：{ $game }
daily-winners = { $count ->
     [1] 🏆 1位は{ $names }でした。
    *[other] 🏆 { $names }が同率1位でした。
    }
daily-more = ほか{ $count }人

settings-section-daily = デイリー対戦
daily-settings-zone = 毎日0時（{ $zone }）に更新されます。タイムゾーンは**{ settings-section-nights }**で設定できます。
daily-settings-posted = 昨日の1位を<#{ $channel }>に投稿します。
daily-settings-not-posted = 昨日の1位は投稿しません。
daily-settings-pick = 1位の投稿先…
daily-settings-stop = 投稿をやめる

refusal-sealed = まだ挑戦中の人がいるので、ヒント・リプレイ・対戦記録は使えません。公開は<t:{ $at }:R>です。
refusal-not-in-daily = デイリー対戦ではできません。今日の対戦は`/daily`からどうぞ。
refusal-daily-tried = 今日はもう挑戦済みです。次は<t:{ $at }:R>です。
refusal-daily-over = その日の対戦は終わりました。今日の対戦は`/daily`からどうぞ。
refusal-daily-unavailable = 今日のゲームは削除されました。次の対戦は<t:{ $at }:R>です。
refusal-daily-no-result = その日の結果はありません。今日の対戦は`/daily`からどうぞ。
refusal-daily-shared = この結果はシェア済みです。対戦は毎日更新されます。
refusal-daily-cannot-post = <#{ $channel }>に投稿できません。閲覧とメッセージ送信を許可するか、別のチャンネルを選んでください。
