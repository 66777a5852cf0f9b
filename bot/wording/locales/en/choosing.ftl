## Picking several cards, which everyone does at once. $names is one name or a list.

choosing-others = Still choosing: { $names }.
choosing-done = Everyone has chosen.
choosing-picked = Picked so far: { $cards }.
choosing-confirmed = You chose { $cards }.
refusal-enough-picked = You've picked enough cards. To swap one, press it again first.
refusal-picks-changed = Your picks have changed since that button was shown. Check them, then confirm again.
refusal-already-chosen = You've already chosen your cards. Play goes on once everyone has.
