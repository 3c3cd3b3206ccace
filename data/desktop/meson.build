datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

install_subdir('../icons/hicolor', install_dir: datadir / 'icons')

test('desktop-file', find_program('desktop-file-validate'), args: desktop_file, suite: 'data')
test(
  'metainfo',
  find_program('appstreamcli', required: false, disabler: true),
  args: ['validate', '--no-net', '--explain', metainfo_file],
  suite: 'data',
)
test(
  'mime-type',
  find_program('../../tests/test-mime-type.sh'),
  args: mime_file,
  protocol: 'tap',
  suite: 'data',
)
test(
  'packages',
  find_program('../../tests/test-packages.py'),
  args: meson.project_version(),
  suite: 'data',
)
