table-hand-number = ラウンド{ $number }
table-turn = { Who }の番です。
table-where-cards-are = **{ button-my-hand }**を押すと、カードを見てプレイできます。
table-covered = **AIが代打中です。** 戻るには**{ button-come-back }**を押してください。
table-no-pictures = 「ファイルを添付」権限がないため、テキストで進めます。
table-sealed = シャッフルの照合コード：{ $fingerprint }
table-hint = **ヒント：** { $advice }
table-not-seated = あなたはもうこのテーブルにいません。

news-declined = { $name }は参加できないそうです。
news-invitation-expired = { $name }への招待は期限切れになりました。
news-left = { $name }が抜けました。
news-took-seat = { $name }が席を引き継ぎました。
news-replaced = { $name }の席は最後までAIが担当します。
news-removed = モデレーターが{ $name }をテーブルから外しました。
news-gave-way = 誰も遊んでいなかったので、別のテーブルに場所をゆずりました。
news-resumed = { $name }がゲームを再開しました。
news-ended = { $name }がテーブルを閉じました。
news-abandoned = 全員抜けたので、テーブルを閉じました。
news-expired = 誰も戻らなかったので、テーブルを閉じました。
news-idle = 誰も遊んでいないので、ゲームを中断しました。
news-channel-gone = チャンネルがなくなったので、テーブルを片付けました。
news-thread-locked = スレッドがロックされたので、テーブルを片付けました。
news-no-access = 「チャンネルを見る」か「メッセージを送信」の権限がなくなったので、テーブルを片付けました。
news-time-up = 時間切れです。現時点のスコアで決着します。
news-called-off = このゲームは中止になりました。
news-bot-removed = Botがサーバーから外されたので、テーブルを片付けました。

reminder-notice = { $player }、「{ $game }」であなたの番です。
reminder-ai-steps-in = { $player }、「{ $game }」はまだあなたの番です。{ $when }にAIが代打に入ります。
reminder-put-away = { $player }、「{ $game }」はまだあなたの番です。{ $when }にゲームを中断します。
reminder-where = テーブルは{ $channel }にあります。
reminder-covered = { $player }、「{ $game }」でAIがあなたの代打をしています。

question-which-seat = 誰の席を引き継ぎますか？
question-which-absentee = 誰の席を最後までAIに任せますか？
question-which-game = ここでどのゲームを再開しますか？
    .answer = { $game }（ラウンド{ $number }）

ending-next-deal = まもなく次のラウンドを配ります。
ending-winner = { Who }の勝ち！
ending-team-wins = { $names }の勝ち！
ending-shared-win = { $names }がそろって勝ち！
ending-draw = 引き分け！
ending-score = { $names }：{ $score }
ending-remark = { $name }「{ $remark }」
ending-how-to-resume = 参加者は{ $days }日以内なら、**{ button-resume }**か`/resume`で続きを遊べます。

series = **通算（{ $count }戦）：** { $scores }
series-score = { Who } { $wins }勝
series-which-game = 次は何で遊びますか？みんなを招待して、通算成績も引き継ぎます。
series-pick-game = ゲームを選ぶ
series-no-other-game = この人数で遊べるゲームはほかにありません。**{ button-rematch }**で同じゲームを遊べます。
