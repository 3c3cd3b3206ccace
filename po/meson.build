# Lists are content and are never translated, but the prose of rule values and prompts is.
configure_file(
  input: rule_books,
  output: 'rules.pot',
  command: [
    find_program('python3'),
    files('../build-aux/extract-rules.py'),
    meson.project_source_root(),
    '@OUTPUT@',
    '@INPUT@',
  ],
)

# Reading it makes Meson notice a new language.
import('fs').read('LINGUAS')

i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  args: [
    '--copyright-holder=The Muster contributors',
    '--keyword=NN_:1,2',
    meson.current_build_dir() / 'rules.pot',
  ],
)

test('potfiles', find_program('../build-aux/update-potfiles'), args: '--check', suite: 'data')
