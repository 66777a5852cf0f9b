full-table = ごめんなさい、{ $count }席すべて埋まっています。
full-watch = よければ観戦していってください。
full-night = 大会なら、複数のテーブルで全員が遊べます。
full-night-outside-thread = 大会なら全員が遊べます。スレッドの外で`/night`をどうぞ。
full-another-table = `/play`で別のテーブルを開けます。
full-button-night = 大会を開く
