fallback-pictures = { $why ->
     [permission] 여기서는 파일 첨부 권한이 없어서 글로 보여 드려요.
     [filter] Discord 미디어 필터가 그림을 막아서 당분간 글로 보여 드려요. 운영진이 서버의 보안 설정을 확인해 주세요.
     [own_filter] Discord 미디어 필터가 그림을 막아서 당분간 글로 보여 드려요. Discord 설정의 콘텐츠 및 소셜을 확인해 보세요.
     [limited] Discord가 이 서버의 업로드를 제한해서 당분간 글로 보여 드려요. 서버 주인이 Discord에 문의할 수 있어요.
    *[other] Discord가 그림을 거부해서 당분간 글로 보여 드려요.
    }
fallback-file = Discord가 파일을 거부했어요. 나중에 또는 다른 채널에서 다시 해 보세요.
fallback-names = Discord가 이름 하나를 거부해서 당분간 이름을 숨겨요. 내 이름은 `/profile`에서 바꿀 수 있고, 운영진은 AutoMod를 확인할 수 있어요.
fallback-name = 플레이어 { $number }
fallback-text = Discord가 이 메시지의 내용을 거부했어요. 운영진이 AutoMod를 확인해 주세요.
fallback-form = 입력 창이 안 열렸다면 버튼을 다시 눌러 주세요.
fallback-no-answer = Discord가 응답하지 않아 마치지 못했어요. 잠시 후 다시 해 주세요.
fallback-not-allowed = 여기서는 Discord가 허용하지 않네요. 운영진이 제 권한을 확인해 주세요.
fallback-replaced = 지난 메시지예요. 새 메시지를 찾아 주세요.
