rating-unrated-lobby = **レート対象外：** レートは変わりません。
rating-unrated-result = このゲームはレート対象外でした。
rating-hint-free = { $is_rated ->
     [yes] このヒントは無料です。もう一度使うと、このゲームではレートが上がらなくなります。
    *[no] このヒントは無料です。もう一度使うと、勝ってもAIへの勝利に数えません。
    }
rating-hint-costs = { $is_rated ->
     [yes] ヒントを使ったため、このゲームではレートが上がらず、AIへの勝利にも数えません。負けは数えます。
    *[no] ヒントを使ったため、勝ってもAIへの勝利に数えません。
    }
rating-removed-leader = { $name }はリードしていたプレイヤーを外したため、その人より下の順位として扱われます。
