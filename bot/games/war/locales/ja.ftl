war-blurb = 強いカードが総取り、同じ数字なら戦争だ。運だけのドキドキ勝負！
war-score = { $count }枚
war-aim = 52枚取れば勝ち
war-rules =
    カードを半分ずつ伏せて持ちます。52枚すべて取れば勝ちです。
    - **{ war-button-flip }**で一番上のカードを出し、強いほうが2枚とも取ります。Aが最強で、マークは関係ありません。
    - 同じ数字なら**戦争**。{ war-score }ずつ伏せて、もう1枚めくります。強いほうが総取りで、また同じならもう一度戦争です。
    - 戦争でカードが足りなければ、最後の1枚で勝負します。
    決着までには何百回もめくります。**{ war-button-run-to-war }**は同じ数字が出るまで、**{ war-button-run-to-end }**は勝負がつくまで代わりにめくります。どちらも自分の分だけで、**{ button-stop }**で止まります。

war-option-face_down = 伏せる枚数
    .help = 戦争のときに各自が伏せる枚数

war-button-flip = めくる
war-button-run-to-war = 次の戦争まで自動
war-button-run-to-end = 最後まで自動
war-prompt-flip = 自動で進めるか、めくろう。
war-prompt-fight = 戦争だ！めくって勝負！
war-prompt-length = 自動なら1〜2分で決着。
war-running-to-war = { Who }は次の戦争まで自動で進行中。
war-running-to-end = { Who }は最後まで自動で進行中。

war-tip-flip = 1枚ずつめくり、強いほうが2枚とも取ります。Aが最強です。
war-tip-war = 同じ数字なら戦争。{ war-score }ずつ伏せて、次の1枚で勝てば総取りです。
war-tip-run = 決着までには何百回もめくります。**{ war-button-run-to-end }**におまかせできます。

war-kind = { $wars ->
     [1] 戦争
     [2] ダブル戦争
     [3] トリプル戦争
    *[other] { $wars }連続戦争
    }
war-shown-battle = { $wars ->
     [0] バトル{ $number }。
    *[other] バトル{ $number }：{ war-kind }。
    }
war-shown-laid = { Who }は{ $flips }をめくった。
war-shown-flip = { $down ->
     [0] { $card }
    *[other] { $down }枚伏せて{ $card }
    }
war-shown-flips = { $earlier }、続いて{ $flip }
war-shown-taken = { Who }が{ war-score }獲得。
war-shown-seat = { Who }：{ war-score }。

war-told-flipped = { $down ->
     [0] { Who }が{ $card }をめくった。
    *[other] { Who }が{ $down }枚伏せて{ $card }をめくった。
    }
war-told-tied = { war-kind }！
war-told-won = { $wars ->
     [0] { Who }が{ $high }で{ $low }に勝ち、{ $count }枚獲得。
    *[other] { Who }が{ $high }で{ $low }を破って{ war-kind }を制し、{ $count }枚獲得。
    }

war-length = バトル{ $battles }回、戦争{ $wars }回
war-outcome = { war-length }の末、{ Who }がすべてのカードを取った。
war-outcome-tie = { war-length }の末、同じ数字のまま2人ともカードが尽きた。
war-ending-last-battle = 最後のバトル：{ $laid }
war-ending-peak = { Who }の最高枚数は{ war-score }。
