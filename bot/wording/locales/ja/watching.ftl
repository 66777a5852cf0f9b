button-watch = 観戦
watching-note = 観戦中です。表示が止まったら**{ button-refresh }**を押してください。
watching-seated = あなたはこのテーブルの参加者なので、観戦は不要です。
watching-full = 観戦者がいっぱいです。チャンネルのテーブルでも同じものが見られます。
