#import "packs.typ": pack-sheets

#pack-sheets("pack-1-6")
