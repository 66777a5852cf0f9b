people-organisers = <@&{ $role }>は、モデレーターと同じようにテーブルを管理できます。
people-no-organisers = 運営ロールは、モデレーターと同じようにテーブルを管理できます。今は未設定です。
people-pick-role = 運営ロール
people-about-nicknames = サーバーニックネーム限定にすると、`/profile`で決めた名前はここでは使われません。
people-nicknames = { $is_on ->
     [yes] ニックネーム限定：オン
    *[no] ニックネーム限定：オフ
    }
people-commands =
    `/remove` このチャンネルのテーブルからメンバーを外す
    `/bar` このサーバーでBotを利用禁止にする（`/unbar`で解除）
    `/reset-leaderboard` ランキングをリセットする
    どのテーブルでも、スタート・設定・`/end`ができます。
people-barred = **利用禁止（{ $count }人）：** { $names }

command-moderate = モデレーター用：利用禁止リストの確認と、サーバーニックネーム限定の設定
command-remove = モデレーター用：このチャンネルのテーブルからメンバーを外す
command-bar = モデレーター用：このサーバーでCard Nightを利用禁止にする
command-unbar = モデレーター用：利用禁止を解除する
command-reset-leaderboard = モデレーター用：ランキングをリセットする
    .game = 対象のゲーム。省略するとすべて
moderation-whom = 対象のメンバー
moderation-removed = <@{ $user }>をテーブルから外しました。ホストが招待しない限り戻れません。
moderation-barred = <@{ $user }>を利用禁止にし、このサーバーのテーブルから外しました。`/unbar`で解除できます。
moderation-unbarred = <@{ $user }>はまたここで遊べます。
moderation-not-barred = <@{ $user }>は利用禁止ではありません。リストは`/moderate`で見られます。
stats-not-a-member = その人はこのサーバーにいないため、成績は表示されません。

reset-one = { $game }のランキングをリセットしますか？
reset-all = このサーバーのランキングをすべてリセットしますか？
reset-about = 順位とレートが最初からになります。各自の対戦数・勝利数・連勝は残ります。**元には戻せません。**
reset-confirm = リセットする
reset-cancel = キャンセル
reset-done = リセットしました。次のゲームから新しいランキングです。
reset-kept = リセットはしませんでした。
