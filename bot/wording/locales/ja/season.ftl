### /season

command-season = 全ゲームを通した今シーズンの順位表と、あなたの順位を見る

season-heading = シーズン：{ $season }
season-days-left = { $count ->
     [1] 最終日
    *[other] 残り{ $count }日
    }
season-final = 最終順位
season-counting = 集計中
season-empty = まだ誰もポイントがありません。`/daily`で一番乗りしましょう。
season-none-of-yours = まだポイントがありません。まずは`/daily`がおすすめです。
season-off = このサーバーではシーズンがオフです。管理者は`/settings`でオンにできます。
season-line = { $name }：{ season-points }
season-points = { $count }ポイント
season-yours = あなた：{ $field }人中{ $place }位、{ season-points }
season-yours-unplaced = あなた：{ season-points }
season-earned = { $source }：{ $sum }
season-source =
    .night = 大会
    .daily = デイリー対戦
    .game = 勝った相手
season-rule =
    .night = 大会ベスト{ $best }回：順位に応じて各{ $least }pt以上
    .daily = デイリーベスト{ $best }回：0時の順位で各{ $least }以上
    .game = レート戦で勝った相手ベスト{ $best }人：各{ $least }～{ $most }
season-champions = 👑 チャンピオン：{ $names }
season-last-champions = 👑 前回のチャンピオン：{ $names }（{ $season }）
season-role-not-given = チャンピオンのロールを付与できませんでした。管理者は`/settings`で理由を確認できます。
season-button-earlier = 過去のシーズン
season-button-present = 今シーズン
season-button-export = エクスポート

season-exported = { $season }の順位表です。表計算ソフトで開けます。
season-column =
    .place = 順位
    .name = 名前
    .username = ユーザー名
    .points = ポイント

stats-titles = 👑 シーズン優勝：{ $count }回（{ $seasons }）
command-leaderboard-people-only = AI戦を除き、人同士のゲームだけを数える
leaderboard-between-people = 人同士のゲームのみ
leaderboard-button-people = 対人戦のみ
leaderboard-button-all = AI戦も含める
leaderboard-empty-of-people = このランキングにはまだ誰もいません。誰かとの対戦を終えて一番乗りしましょう。

settings-section-seasons = シーズン
season-length = { $months ->
     [0] オフ
     [1] 1か月
    *[other] 3か月
    }
season-settings-off = シーズンはオフです。獲得済みのポイントと優勝記録は残ります。
season-settings-ends = 今シーズンは0時（{ $zone }）に終わります：{ $time }
season-settings-zone = タイムゾーンは**{ settings-section-nights }**で設定できます。
season-settings-posted = 表彰台は<#{ $channel }>に投稿されます。
season-settings-not-posted = 表彰台は投稿されません。
season-settings-role = <@&{ $role }>は新しいチャンピオンに引き継がれます。
season-settings-no-role = 新しいチャンピオンにロールを引き継げます。
season-role-how = それには「ロールの管理」権限が必要です。サーバー設定の「ロール」でこのボットのロールの権限をオンにし、チャンピオンのロールより上に移動してください。
season-pick-channel = 表彰台の投稿先…
season-pick-role = チャンピオンのロール
season-button-no-role = ロールなし

refusal-no-such-season = このサーバーにそのシーズンはありません。`/season`で今シーズンを見られます。
refusal-podium-cannot-post = <#{ $channel }>に投稿できません。チャンネルの閲覧、メッセージの送信、履歴の閲覧を許可するか、別のチャンネルを選んでください。
refusal-champion-role = { $trouble ->
     [automatic] <@&{ $role }>は手動で付与できないロールです。自分で作ったロールを選んでください。
     [powers] <@&{ $role }>にはサーバーやチャンネル、または運営ロールとしての管理権限があるため、付与しません。権限のないロールを選んでください。
     [call] <@&{ $role }>はプレイヤー募集用で、各自が自分で付けるロールです。別のロールを選んでください。
     [manager] あなたは<@&{ $role }>を手動で付与できません。「ロールの管理」権限と、それより上のロールが必要です。
     [namer] <@&{ $role }>を選んだ人がこのロールを付与できなくなったため、ボットも付与しません。付与できる管理者が選び直してください。
    *[bot] <@&{ $role }>を付与できません。{ season-role-how }
    }
