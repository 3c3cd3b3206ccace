subdir('games')
subdir('glyphs')
