limit-table-stays = Masa az önce taşındı, o yüzden yerinde kalıyor.
button-stop-invitations = Davetleri kapat
reply-invitations-off = Artık kimse seni davet edemez. **{ button-join }** yine çalışır; davetleri `/profile` ile yeniden açabilirsin.
