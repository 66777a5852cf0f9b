old-maid-title = ババ抜き
old-maid-drawn-goal = { $count ->
     [1] ババが残ると負け
    *[other] ババ{ $count }回で終了
    }
old-maid-drawn-safe = あがり！
old-maid-drawn-you-offer = あなたの手札
old-maid-drawn-offers = { $name }の手札
old-maid-drawn-took = { $name }から引いた
old-maid-drawn-took-card = { $card }を引いた
old-maid-drawn-paired = { $card }がペアに
old-maid-drawn-loser = { $name }にババが残った！
old-maid-drawn-took-yours = あなたの{ $card }を引いた
old-maid-drawn-paired-yours = あなたの{ $card }でペア
