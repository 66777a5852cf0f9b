profile-heading = プロフィール
    .note = あなたにだけ表示されています。変更はすぐテーブルに反映されます。
profile-name = **名前：** { $name }
profile-name-from-discord = **名前：** { $name }（Discordの名前）
profile-picture = **アイコン：** { $picture }
profile-backs = **カードの裏面：** { $backs }
profile-hand = { $by_dm ->
     [yes] **手札：** DMとチャンネルの両方
    *[no] **手札：** チャンネルの**{ button-my-hand }**ボタンから
    }
profile-about-text-only = テキストモードでは、画像をすべて読み上げに適した文章にします。

profile-change-name = 名前を変更
profile-use-discord-name = Discordの名前を使う
profile-names-used = 前に使った名前
profile-show-pictures = アイコン
profile-show-backs = カードの裏面
profile-done = プロフィールに戻る
profile-switch-by_dm = { $is_on ->
     [yes] 手札をDMで：オン
    *[no] 手札をDMで：オフ
    }
profile-switch-four_colours = { $is_on ->
     [yes] 4色トランプ：オン
    *[no] 4色トランプ：オフ
    }
profile-switch-text_only = { $is_on ->
     [yes] テキストモード：オン
    *[no] テキストモード：オフ
    }
profile-switch-tips = { $is_on ->
     [yes] アドバイス：オン
    *[no] アドバイス：オフ
    }
profile-switch-forced_moves = { $is_on ->
     [yes] 一択なら自動：オン
    *[no] 一択なら自動：オフ
    }
profile-switch-invitations = { $is_on ->
     [yes] 招待：オン
    *[no] 招待：オフ
    }
profile-name-form = テーブルでの名前
    .hint = どの言語でも、絵文字もOK

profile-sheet-alt = 選べる一覧：{ $names }。
profile-pictures-heading = あなたのアイコン
profile-pick-picture = アイコンを選ぶ
profile-backs-heading = カードの裏面
    .note = テーブルにはホストの柄、自分の手札には自分の柄が使われます。
profile-back-in-game = { $game }：**{ $back }**
profile-pick-game = どのゲームで使う？
profile-all-games = すべてのゲーム
profile-pick-back = 裏面を選ぶ

forget-question =
    ### あなたのデータをすべて消去しますか？
    すべてのサーバーで、次のようになります。
    - 参加中のゲームから抜け、席はAIが引き継ぎます
    - プロフィール・戦績・レート・DMでのゲームが消えます
    - 保存されたゲームから名前が消えます（ゲーム自体はほかの人のために残ります）
    {"**"}元には戻せません。** Discordに投稿済みのメッセージと、サーバーでの利用禁止は残ります。
forget-erase = すべて消去
forget-keep = 消さずに残す
