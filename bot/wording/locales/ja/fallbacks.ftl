fallback-pictures = { $why ->
     [permission] 「ファイルを添付」権限がないため、テキストで表示しています。
     [filter] 画像がDiscordのフィルターに止められたため、今はテキスト表示です。モデレーターはサーバーの「安全設定」を確認してください。
     [own_filter] 画像がDiscordのフィルターに止められたため、今はテキスト表示です。Discordの設定の「コンテンツ＆ソーシャル」を確認してください。
     [limited] このサーバーのアップロードが制限されているため、今はテキスト表示です。理由はサーバーのオーナーからDiscordに問い合わせできます。
    *[other] Discordに画像を拒否されたため、今はテキスト表示です。
    }
fallback-file = Discordにファイルを拒否されました。あとで試すか、別のチャンネルでどうぞ。
fallback-names = Discordに名前を拒否されたため、今は名前を伏せています。名前は`/profile`で変えられます。モデレーターはAutoModを確認してください。
fallback-name = プレイヤー{ $number }
fallback-text = Discordにこのメッセージの本文を拒否されました。モデレーターはAutoModを確認してください。
fallback-form = フォームが開かなければ、もう一度ボタンを押してください。
fallback-no-answer = Discordから応答がなく、完了できませんでした。少し待ってもう一度どうぞ。
fallback-not-allowed = ここではDiscordに許可されませんでした。モデレーターはBotの権限を確認してください。
fallback-replaced = このメッセージは古くなりました。新しいほうを見てください。
