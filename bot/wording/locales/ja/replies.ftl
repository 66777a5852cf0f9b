reply-not-saved = 保存できなかったので、何も変わっていません。少し待ってもう一度どうぞ。
reply-went-wrong = Bot側でエラーが起きました。ゲームは無事なので、もう一度どうぞ。

reply-opened-in = <#{ $channel }>にテーブルを用意しました。
reply-no-thread = スレッドを作れなかったので、このチャンネルにテーブルを用意しました。
reply-thread-name = { $host }の{ $game }
reply-thread-plain-name = カードテーブル
reply-invited = <@{ $user }>を招待して、席を取っておきました。
reply-started = ゲームスタート！

reply-seat-taken = 席に着きました。
reply-seat-given = その席は最後までAIが担当します。
reply-left-table = テーブルを抜けました。
reply-left-game = ゲームを抜けました。席はAIが引き継ぎます。
reply-ended = テーブルを閉じました。
reply-resumed = ゲームを再開しました。

reply-table-moved = テーブルはチャットの一番下にあります。
reply-hand-is-above = 手札はこのDMの上のほうにあります。テーブルの**{ button-my-hand }**でも開けます。
reply-dms-closed = DMを送れないので、カードをここに表示します。**{ button-my-hand }**でまた開けます。
reply-dms-closed-aloud = <@{ $user }>、DMを送れませんでした。「{ $game }」のカードは<#{ $channel }>の**{ button-my-hand }**で見られます。
reply-no-files = ここに送るには「ファイルを添付」権限が必要です。モデレーターに付与してもらってください。
reply-silence = { $why ->
     [not_installed] このBotには音声機能が入っていないため、音なしで続けます。
     [host_not_in_voice] ホストがボイスチャンネルにいないため、音なしで続けます。
     [no_permission] ホストのボイスチャンネルで「接続」と「発言」の権限が必要です。音なしで続けます。
     [busy] このサーバーのボイス接続は別のテーブルが使用中のため、音なしで続けます。
    *[failed] ボイスチャンネルに接続できなかったため、音なしで続けます。
    }

reply-erased = あなたのデータをすべて消去しました。次に遊ぶときは最初からです。
reply-kept = 何も消去していません。
reply-former-player = 元プレイヤー
