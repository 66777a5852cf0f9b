limit-table-stays = テーブルは移動したばかりなので、そのままにします。
button-stop-invitations = 招待をオフにする
reply-invitations-off = 招待をオフにしました。**{ button-join }**は今までどおり使えます。`/profile`でオンに戻せます。
