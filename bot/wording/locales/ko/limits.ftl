limit-table-stays = 테이블을 방금 옮겨서 이번에는 그대로 둘게요.
button-stop-invitations = 초대 받지 않기
reply-invitations-off = 이제 초대를 받지 않아요. **{ button-join }** 버튼은 그대로 쓸 수 있고, `/profile`에서 초대를 다시 켤 수 있어요.
