subdir('desktop')
subdir('games')
subdir('glyphs')
