full-table = Ne yazık ki tüm koltuklar dolu: bu masa { $count } kişilik.
full-watch = İstersen izleyebilirsin.
full-night = Bir gecede birkaç masa olur, herkese yer var.
full-night-outside-thread = Bir gecede herkese yer var: bu alt başlığın dışında `/night` yaz.
full-another-table = `/play` ile başka masa açabilirsin.
full-button-night = Gece düzenle
