concentration-title = Hafıza
concentration-drawn-goal = En çok çifti bul
concentration-drawn-flipped = Açtı: { $position }
concentration-drawn-found = { $card } buldu
concentration-drawn-missed = Tutmadı
