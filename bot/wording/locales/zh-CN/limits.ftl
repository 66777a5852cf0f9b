limit-table-stays = 牌桌刚移动过，这次就不动了。
button-stop-invitations = 关闭邀请
reply-invitations-off = 现在没人能邀请你了。**{ button-join }**照常可用，也可以在`/profile`里重新开启邀请。
