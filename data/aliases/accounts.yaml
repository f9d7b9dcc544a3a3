# Accounts
ide: [иде, identify, шву]
unide: [выйти, аниде]
passwd: [пароль]
link: [привязать]
lang: [язык]
shop: [магазин]
buy: [купить]
mystat: [майстат, мстат]
stat: [стат]
top: [топ]

# Admins
remove: [удалить]
ban: [бан]
unban: [разбан]
reload: [перечитать]

# Words that follow a command
rating: [рейтинг]
wins: [победы]
money: [деньги]
off: [выкл]
en: [english, англ, английский]
ru: [russian, рус, русский]
