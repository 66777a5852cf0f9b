help-tour =
    ### Card Night
    `/play`でゲームを選び、**{ button-start }**を押すだけ。友だちは**{ button-join }**で入れて、空いた席にはAIが座ります。
help-section =
    .together = 集まる
    .during = ゲーム中
    .yours = 自分のこと
    .managers = サーバー管理者向け
help-command =
    .play = `/play` テーブルを開く（BotとのDMでもOK）
    .invite = `/invite` 友だちの席を取っておく
    .tables = `/tables` ロビー、途中参加できるゲーム、カード大会を見る
    .night = `/night` サーバーのみんなで大会を開く
    .daily = `/daily` みんな同じ配札で1日1ゲーム
    .season = `/season`：全ゲームを通したシーズンの順位表
    .games = `/games` 参加中のゲームを、自分の番のものから表示
    .hand = `/hand` 手札を自分だけに表示
    .table = `/table` テーブルを一番下に移動
    .leave = `/leave` 席をAIに任せる
    .end = `/end` テーブルを閉じる（トップでなければ負け）
    .resume = `/resume` 中断したゲームを再開
    .profile = `/profile` 名前・アイコン・カードの裏面や、読み上げ向けテキストモードの設定
    .stats = `/stats` 戦績を見る
    .leaderboard = `/leaderboard` サーバーのランキングを見る
    .forget-me = `/forget-me` 自分のデータを消去
    .settings = `/settings` ハウスルールの設定
    .moderate = `/moderate` 管理用の`/remove`、`/bar`、`/unbar`、`/reset-leaderboard`の説明
help-credits = 絵文字：Twitter, Inc.とその他の貢献者による[Twemoji](<https://github.com/jdecked/twemoji>)（[CC-BY 4.0](<https://creativecommons.org/licenses/by/4.0/>)）をサイズ変更してカードに配置。フォント：Fredoka One、Nunito、Noto Sans、Noto Sans CJK（SIL Open Font License）。
help-pick-game = ゲームのルールを読む
help-to-tour = 使い方に戻る
help-more-in-servers = Card Nightのあるサーバーでは、大会、ランキング、ハウスルールも使えます。

help-example-alt = 対戦中の様子。
help-options = **オプション**（ロビーの**{ button-setup }**で変更）
help-option = **{ $label }**（{ $allowed }）：{ $help }。
help-option-with-default = **{ $label }**（{ $allowed }／標準：{ $usual }）：{ $help }。
help-range = { $low }〜{ $high }
