#pragma once

/* Applies main.css, and dark.css and high-contrast.css whenever those styles are in force. Newer
 * libadwaita warns of the style sheets that it used to load for this, and GTK 4.8 has no media
 * queries. */
void muster_themes_install (void);

/* Adds the styles of all other views, which would slow the start. A second window does so itself.
 */
void muster_themes_complete (void);
