choosing-others = Ждём выбора: { $names }.
choosing-done = Все выбрали.
choosing-picked = Пока выбрано: { $cards }.
choosing-confirmed = Твой выбор: { $cards }.
refusal-enough-picked = Карт выбрано достаточно. Чтобы заменить одну, сначала нажми на неё ещё раз.
refusal-picks-changed = Твой выбор изменился с тех пор, как появилась эта кнопка. Проверь его и подтверди снова.
refusal-already-chosen = Твои карты уже выбраны. Игра продолжится, когда выберут все.
