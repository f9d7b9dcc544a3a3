knife: {name: {en: Knife, ru: Нож}, price: 30, saves: 3}
sniper_rifle: {name: {en: Sniper rifle, ru: Снайперская винтовка}, price: 250, saves: 5, defuses: true}
pistol: {name: {en: Pistol, ru: Пистолет}, price: 80, saves: 7}
assault_rifle: {name: {en: Assault rifle, ru: Автомат}, price: 150, saves: 12}
vest: {name: {en: Vest, ru: Бронежилет}, price: 300, saves: 30}
dummy: {name: {en: Dummy, ru: Манекен}, price: 700, saves: 60}
bomb_dummy: {name: {en: Bomb dummy, ru: Манекен со взрывчаткой}, price: 1500, saves: 90, explodes: true}
condom: {name: {en: Condom, ru: Презерватив}, price: 20, prevents: infection}
mercedes: {name: {en: Mercedes 600, ru: Mercedes 600}, price: 6000, luxury: true}
