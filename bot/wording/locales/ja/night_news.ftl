night-button-start-now = 今すぐ開始
night-button-standings = 順位表

night-time-shared = 持ち時間は全員で均等に分け、使い切ると1手{ $seconds }秒になります。
night-unrated = このゲームは短いためレート対象外です。大会の得点は入ります。
news-played-out = 時間切れのため、AIが全員の代わりに最後までプレイしました。
night-table-points = **大会の得点：** { $points }
night-sitting-out = 順位表で**{ button-join }**を押すまでお休み：{ $names }
night-judges = この大会の裁定をしたため優勝の対象外：{ $names }
night-win-withheld = プレイを止められた人、またはサーバーを抜けた人がいます。モデレーターが優勝するには、その人が取れたはずの最高点を上回る必要があります。
night-walkover = 最後まで残った{ $name }に、行われなかった回戦の点数が入ります。

night-nobody-wins = この大会に優勝者はいません。
night-not-started = 誰も**{ button-start }**を押さなかったため、大会を閉じました。
night-no-channel = チャンネルが削除されたため、この大会は中止になりました。
night-too-few-able = 別の大会に参加中の人やスレッドに書き込めない人が多く、大会を始められませんでした。
night-moved = カード大会は{ $time }に変更されました。

night-start-question = この大会は{ $time }の予定なので、参加者がいないかもしれません。今すぐ始めますか？
night-left-for-good = 大会を抜けました。点数は残ります。
night-left-table = このゲームを抜けたので、今回の点数は入りません。順位表で**{ button-leave }**を押さなければ、次の回戦では席が用意されます。
night-left-last-table = このゲームを抜けたので、今回の点数は入りません。これが最終戦で、これまでの点数は残ります。

nights-heading = カード大会
night-under-way = 開催中

refusal-night-own-game = 自分の勝負は裁けません。この大会に参加していないモデレーターだけができます。
refusal-night-break-needed = お休み中の人が**{ button-join }**を押すかもしれないため、参加者はこの休憩を飛ばせません。
refusal-night-elsewhere = 別の大会に参加中です。先にそちらで**{ button-leave }**を押すか、終了を待ってください：{ $url }
refusal-night-cannot-write = テーブルはスレッドにありますが、ここでは「{ permission-send_messages_in_threads }」の権限がありません。モデレーターが付与できます。
refusal-night-too-few-able = 今プレイできる人が2人必要です。参加者の一部は別の大会に参加中か、ここのスレッドに書き込めません。

refusal-removed-from-game = このゲームから外されたため、戻れません。`/play`で自分のテーブルを開けます。
refusal-started-by-invitation = このゲームは招待制で、もう始まっています。`/play`で自分のテーブルを開けます。
moderation-removed-from-game = <@{ $user }>をこのゲームから外しました。再戦にはホストの招待が必要です。
