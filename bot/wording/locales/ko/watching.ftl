button-watch = 관전
watching-note = 관전 중이에요. 화면이 멈추면 **{ button-refresh }** 버튼을 누르세요.
watching-seated = 이 테이블에 앉아 있으니 관전할 필요가 없어요.
watching-full = 관전자가 너무 많아요. 채널의 테이블에서도 똑같이 볼 수 있어요.
