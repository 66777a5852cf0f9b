seat-open = 空席
    .in-sentence = 空席
seat-host = ホスト
seat-invited = 招待中
lobby-team = { $sign } チーム{ $number }
lobby-team-is = { $team }：{ $names }
seat-numbered = 席{ $number }：{ $name }

lobby-alt = { $game }のロビー。
lobby-takes-minutes = 目安は約{ $count }分
lobby-takes-hours = 目安は約{ $count }時間
lobby-grows = 最大{ $most }人まで参加できます。
lobby-start-fills = **{ button-start }**を押すと、空席にAIが入ります。
lobby-host-away = ホストが離席中なので、席にいる人なら誰でも**{ button-start }**を押せます。
lobby-cards-by-dm = カードはDMに届きます。**{ button-my-hand }**でも見られます。
lobby-cards-here = カードは**{ button-my-hand }**で見られます。
lobby-quick-takes = サクッと対戦なら約{ $count }分です。
lobby-ways = 遊び方を選ぶ
lobby-ways-and-rules = 遊び方とルール
lobby-way-unrated = レートは変わりません
lobby-way-rated = レートに反映されます
lobby-way-just-us = 空席をなくして、AIなしで遊びます
lobby-way-slow = 1手ごとに1日
lobby-way-chosen = 選択中。もう一度選ぶと元に戻ります。
lobby-partner-is-you = それはあなたです。パートナーにしたい相手を選んでください。
lobby-quick-game = サクッと対戦
lobby-invite = 友だちを招待
lobby-partner = パートナーを選ぶ
lobby-still-invited = { $guests }の返事を待っています。今始めると、代わりにAIが入ります。

refusal-size-chosen = 満席です。人数を決めたホストの<@{ $host }>なら、もう1人招待できます。

invitation = { $guest }、{ $host }から**{ $game }**のお誘いです。場所は{ $channel }。
invitation-to-rematch = { $guest }、{ $host }から次のゲーム**{ $game }**のお誘いです。場所は{ $channel }。
invitation-held = 席を取ってあります。招待の期限は{ $when }です。
invitation-cards-by-dm = カードはDMに届きます。**{ button-my-hand }**でも見られます。

busy-lobby = ここにはもう**{ $game }**のロビーがあります。
busy-game = ここでは**{ $game }**を対戦中です。
busy-go-there = そちらのテーブルへどうぞ。
busy-go-there-or-thread = そちらへ行くか、スレッドで自分のテーブルを開けます。

lobbies-heading = 募集中のロビー
lobbies-none = このサーバーに募集中のロビーはありません。`/play`で開けます。
lobbies-one = **{ $game }** { $channel }（ホスト：{ $host }）
lobbies-by-invitation = 招待制
lobbies-open-seats = 残り{ $count }席
lobbies-grows = 最大{ $most }人まで参加可
lobbies-more = ほか{ $count }件

setup-heading = 設定
    .note = 変更はすぐロビーに反映されます。
setup-tab-game = ゲーム
setup-tab-table = テーブル
setup-tab-seats = 席
setup-about-seats = 席を選んでください。友だちが座らなければ、その席のキャラが遊びます。
setup-pick-seat = 席を選ぶ
setup-free-seat = この席を空ける
setup-any-character = キャラはおまかせ
setup-skill = 強さ：{ $skill }
setup-skill-of-table = 強さ：テーブルと同じ（{ $skill }）
setup-closed = ゲームが始まったかロビーが閉じたため、設定は終了しました。
