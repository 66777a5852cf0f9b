settings-heading = ハウスルール
    .note = サーバー全体の設定です。開いているテーブルのオプションは変わりませんが、言語と名前のルールは反映されます。
settings-section-games = ゲーム
settings-section-people = メンバー
settings-start-anywhere = { $threads ->
     [yes] どのチャンネルでも始められ、ゲームごとにスレッドを作ります。
    *[no] どのチャンネルでもゲームを始められます。
    }
settings-start-in = { $threads ->
     [yes] { $channels }で始められ、ゲームごとにスレッドを作ります。
    *[no] { $channels }でゲームを始められます。
    }
settings-pick-channels = ゲーム用チャンネル
settings-allow-anywhere = 全チャンネルで許可
settings-threads = { $is_on ->
     [yes] ゲーム別スレッド：オン
    *[no] ゲーム別スレッド：オフ
    }
settings-pick-game = オプションの初期値

settings-standard = 標準の設定
settings-changed = { $count }項目を変更済み

settings-defaults-heading = ハウスルール：{ $game }
    .note = 新しいテーブルはこの設定で始まります。ホストは変更できます。
settings-reset = 標準に戻す
settings-done = ハウスルールに戻る
