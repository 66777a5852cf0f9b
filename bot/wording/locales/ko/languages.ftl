language-name = 한국어
language-option = 내가 볼 언어
language-own = 언어: { $language }
    .discord = 언어: Discord와 같게
language-as-discord = Discord와 같게
language-of-tables = 테이블 언어: { $language }
    .host = 테이블 언어: 방장의 언어
language-pick = 언어

name-with-username = { $name } ({ $username })
typed-quiet-off = 끄기, 끔, 꺼짐, 없음, 해제
